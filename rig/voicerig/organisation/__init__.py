"""An invented organisation whose knowledge is split over silos, and the MCP server that offers it."""
