# From the repository's top: docker build --file deploy/Dockerfile --tag voicerig .
FROM python:3.11-slim-bookworm AS base
ENV PATH=/opt/venv/bin:$PATH \
    VOICERIG_HOME=/opt/voicerig

FROM base AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/venv \
    && pip install --no-cache-dir --constraint requirements.lock ".[cluster]"
RUN voicerig models pull \
    && chmod -R a+rX "$VOICERIG_HOME"

FROM base
# As process 1, Python would ignore a SIGTERM that came before its handler was set, and go on to dial.
# Debian drops old versions from its archive, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /tmp voicerig
COPY --from=build /opt/venv /opt/venv
COPY --from=build /opt/voicerig/models /opt/voicerig/models
# The run folders and the two caches. A new named volume takes its owner from these.
RUN install -d -o 10001 -g 10001 /runs /opt/voicerig/speech /opt/voicerig/read-backs
ENV HF_HUB_OFFLINE=1 \
    HOME=/tmp \
    PYTHONUNBUFFERED=1 \
    VOICERIG_TWILIO_LISTEN=0.0.0.0:8765
USER 10001:10001
# The demo's default folder, runs/, is then /runs.
WORKDIR /
# Fails the build if a library or a model is missing, or cannot be read by this user.
RUN voicerig doctor
EXPOSE 8765
ENTRYPOINT ["tini", "--", "voicerig"]
CMD ["--help"]
