"""A run on Dask workers. Only `pool` and `tasks` import `distributed`."""
