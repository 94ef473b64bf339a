name: voicerig

x-rig: &rig
  image: voicerig
  pull_policy: build
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  tmpfs: [/tmp]
  restart: "no" # a restart would dial again
  stop_grace_period: 60s # time to hang up

services:
  demo:
    <<: *rig
    command: [demo]
    volumes:
      - runs:/runs
      - speech:/opt/voicerig/speech
      - read-backs:/opt/voicerig/read-backs

  regression:
    <<: *rig
    profiles: [regression] # so that a bare `docker compose up` dials nobody
    entrypoint: [tini, --, sh, -c]
    command:
      - exec voicerig run /etc/voicerig/target.yaml --out "/runs/$$(date -u +%F-%H%M%S)"
    env_file:
      - path: .env
        required: false
    ports:
      - 127.0.0.1:8765:8765 # for the proxy or tunnel that serves VOICERIG_PUBLIC_URL
    volumes:
      - runs:/runs
      - speech:/opt/voicerig/speech
      - read-backs:/opt/voicerig/read-backs
      - ./target.yaml:/etc/voicerig/target.yaml:ro

  # Dask runs whatever code reaches it, so these three publish no port.
  scheduler:
    <<: *rig
    profiles: [cluster]
    entrypoint: [tini, --, dask]
    command: [scheduler, --port, "8786", --no-dashboard, --dashboard-address, "127.0.0.1:0"]

  worker:
    <<: *rig
    profiles: [cluster]
    entrypoint: [tini, --, dask]
    command: [worker, "tcp://scheduler:8786", --no-nanny, --no-dashboard, --memory-limit, "0"]
    depends_on: [scheduler]
    deploy:
      replicas: 2
    env_file: # only the workers get the agent's credentials
      - path: .env
        required: false

  cluster-run:
    <<: *rig
    profiles: [cluster-run] # so that starting the cluster dials nobody
    entrypoint: [tini, --, sh, -c]
    command:
      - exec voicerig run /etc/voicerig/target.yaml --cluster tcp://scheduler:8786 --concurrency 8 --out "/runs/$$(date -u +%F-%H%M%S)"
    volumes:
      - runs:/runs
      - speech:/opt/voicerig/speech
      - read-backs:/opt/voicerig/read-backs
      - ./cluster-target.yaml:/etc/voicerig/target.yaml:ro

volumes:
  runs:
  speech:
  read-backs:
