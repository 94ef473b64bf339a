"""Calls held in other processes, of this machine or of Dask. Only `pool` and `tasks` import `distributed`."""
