def section(base_url: str) -> dict[str, object]:
    return {}
