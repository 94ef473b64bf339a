from fastapi import APIRouter

from voicerig.reference.office import Office


def routes(office: Office) -> APIRouter:
    return APIRouter()
