"""The bundled contact-centre agent and its servers."""
