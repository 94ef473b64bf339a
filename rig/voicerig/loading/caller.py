from voicerig.loading.credentials import Credentials
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.probe import Case
from voicerig.model.target import Target


def caller_details(target: Target, case: Case | None = None) -> dict[str, str]:
    """The target's, then the case's own. A `${NAME}` that is not set stays as it is, for a dry run."""
    details = target.caller | (case.caller if case else {})
    if not any(map(ENVIRONMENT_REFERENCE.search, details.values())):
        return details
    credentials = Credentials()
    return {
        name: credentials.expand(given) if all(map(credentials.has, ENVIRONMENT_REFERENCE.findall(given))) else given
        for name, given in details.items()
    }
