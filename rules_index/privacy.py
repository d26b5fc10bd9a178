"""Keeps the libraries from reporting home, and from taking settings out of a stray `.env` file."""

import os

_QUIET = {
    "ORT_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "LANGSMITH_TRACING": "false",
    "LANGSMITH_TRACING_V2": "false",
    "LANGCHAIN_TRACING": "false",
    "LANGCHAIN_TRACING_V2": "false",
}


def turn_off_telemetry() -> None:
    """Call this before importing onnxruntime, huggingface_hub or langchain, which read their variables once."""
    os.environ.update(_QUIET)


def import_chroma_without_environment() -> None:
    """Importing chromadb reads `./.env` and the environment, and fails on a value that it dislikes.

    It has no switch for that, so its settings class is made a plain model, which holds only what it is given.
    """
    from unittest.mock import patch

    from pydantic import BaseModel

    turn_off_telemetry()
    with patch("pydantic_settings.BaseSettings", BaseModel):
        import chromadb  # noqa: F401
