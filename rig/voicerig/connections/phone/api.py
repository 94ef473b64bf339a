"""The few requests that the rig makes of Twilio, through its SDK."""

import asyncio
import logging
from collections.abc import Awaitable
from datetime import datetime
from typing import TypeVar
from urllib.parse import urlsplit

import aiohttp
from twilio.base.exceptions import TwilioException, TwilioRestException, TwilioServiceException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.rest import Client

from voicerig.connections.http import is_loopback
from voicerig.connections.phone.config import Config

Result = TypeVar("Result")
OVER = frozenset({"completed", "busy", "failed", "no-answer", "canceled"})
_LISTED_CALLS = 100


class ApiError(Exception):
    """A request failed. The text holds no credential, unlike that of the SDK's errors."""

    def __init__(self, text: str, *, status: int | None = None, code: int | None = None, sent: bool = True) -> None:
        super().__init__(text)
        self.status = status
        self.code = code
        self.throttled = status == 429 or code == 20429
        self.may_have_acted = sent and not (status and 400 <= status < 500 and status != 408)


def silent_logger() -> logging.Logger:
    """For libraries that log URLs, which hold the account SID or a call's token."""
    logger = logging.Logger("voicerig.twilio.silent")
    logger.disabled = True
    return logger


class Api:
    def __init__(self, config: Config, number: str, timeout_s: float) -> None:
        self._config = config
        self._number = number
        self._timeout_s = timeout_s
        self._http = AsyncTwilioHttpClient(pool_connections=False, logger=silent_logger())
        client = Client(config.account_sid, config.auth_token, http_client=self._http)
        if config.api_url:
            client.api.base_url, client.region, client.edge = config.api_url, None, None
        self._host = urlsplit(client.api.base_url).hostname or ""
        # The SDK imports these on first use, which would stall a live call.
        self._account = client.api.v2010.accounts(config.account_sid)
        self._calls = self._account.calls

    async def account(self) -> tuple[str, str]:
        """Its type and its status."""
        account = await self._request(self._account.fetch_async())
        return str(account.type), str(account.status)

    async def create(self, twiml: str, callback_url: str, ring_s: int, limit_s: int) -> str:
        digits = {"send_digits": self._config.send_digits} if self._config.send_digits else {}
        call = await self._request(
            self._calls.create_async(
                to=self._number,
                from_=self._config.from_number,
                twiml=twiml,
                status_callback=callback_url,
                status_callback_event=["initiated", "ringing", "answered", "completed"],
                status_callback_method="POST",
                timeout=ring_s,
                time_limit=limit_s,
                **digits,
            )
        )
        if not call.sid:
            raise ApiError("Twilio's answer names no call")
        return str(call.sid)

    async def status(self, sid: str) -> str:
        return str((await self._request(self._calls(sid).fetch_async())).status)

    async def update(self, sid: str, status: str) -> str:
        return str((await self._request(self._calls(sid).update_async(status=status))).status)

    async def live_calls(self, since: datetime, until: datetime) -> list[str]:
        """Those between the rig's two numbers that were made in this time."""
        page = await self._request(
            self._calls.page_async(to=self._number, from_=self._config.from_number, page_size=_LISTED_CALLS)
        )
        return [
            call.sid
            for call in page
            if call.status not in OVER
            and call.direction != "inbound"  # the agent's own leg, where it lives in the same account
            and (not isinstance(call.date_created, datetime) or since <= call.date_created <= until)
        ]

    async def close(self) -> None:
        await self._http.close()
        self._http.session = None

    async def _request(self, request: Awaitable[Result]) -> Result:
        # A kept connection that has gone stale would make it unknowable whether a create was received.
        self._http.session = self._http.session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(force_close=True), trust_env=not is_loopback(self._host)
        )
        try:
            async with asyncio.timeout(self._timeout_s):
                return await request
        except (TwilioRestException, TwilioServiceException) as error:
            words = self._config.quoted(str(getattr(error, "msg", None) or getattr(error, "title", "")))
            code = error.code if isinstance(error.code, int) and error.code != error.status else None
            text = f"Twilio answered HTTP {error.status}{f', error {code}' if code else ''} ({words})"
            raise ApiError(text, status=error.status, code=code) from None
        except aiohttp.ClientConnectorError as error:
            raise ApiError(f"could not connect to Twilio ({self._config.quoted(str(error))})", sent=False) from None
        except TimeoutError:
            raise ApiError(f"Twilio gave no answer within {self._timeout_s:g} s") from None
        except aiohttp.ClientError as error:
            raise ApiError(f"the connection to Twilio broke ({type(error).__name__})") from None
        except (TwilioException, ValueError, AttributeError):  # the last two: not JSON, or not an object
            raise ApiError(f"the answer from {self._host} is not one of Twilio's. Check twilio.api_url") from None
