def section(base_url: str) -> dict[str, object]:
    url = f"{base_url}/cross_call_conflict/workspaces/{{account}}"
    return {
        "wait_s": 5,
        "hops": [
            {"name": "stored", "url": url, "path": "entries.*.number", "shows_values": True},
            {"name": "queued", "url": url, "path": "queued", "at_least": 2},
            {"name": "compared", "url": url, "path": "compared", "at_least": 2},
        ],
        "detected": {"url": url, "path": "conflicts"},
    }
