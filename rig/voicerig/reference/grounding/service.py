"""The agent hosts its own organisation, and still reads it only over HTTP."""

from fastapi import APIRouter

from voicerig.dimensions.grounding.organisation.generator import generate
from voicerig.dimensions.grounding.organisation.server import organisation_routes
from voicerig.reference.grounding.target import PATH, SEED, SIZE
from voicerig.reference.office import Office


def routes(office: Office) -> APIRouter:
    router = APIRouter()
    for route in organisation_routes(generate(SEED, SIZE), PATH):
        router.add_route(route.path, route.endpoint, methods=sorted(route.methods or ()))
    return router
