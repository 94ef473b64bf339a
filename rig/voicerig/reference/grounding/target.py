PATH = "/grounding/mcp"
SEED = 0
SIZE = 24


def section(base_url: str) -> dict[str, object]:
    return {"server": base_url + PATH, "seed": SEED, "size": SIZE, "caches": False}
