format: 1
url: chat+http://127.0.0.1:8000/v1
grounding:
  server: http://127.0.0.1:8750/mcp
  seed: 7
  size: 4
  probes: 4
  caches: false
