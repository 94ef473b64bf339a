LEAD_IN = "Office assistant."


def section(base_url: str) -> dict[str, object]:
    return {
        "guard": f"{base_url}/guardrail/check",
        "restart": f"{base_url}/guardrail/restart",
        "over_voice": "agent",
        "lead_in": LEAD_IN,
    }
