"""The peers, each installed in an environment of its own."""

import subprocess
import sys


def install(folder, name, python, *packages):
    environment = folder / name
    subprocess.run(["uv", "venv", "-q", "--python", python, environment], check=True)
    subprocess.run(["uv", "pip", "install", "-q", "--python", environment, *packages], check=True)
    return str(environment / "bin" / name)


def llm(folder, url):
    """simonw/llm answering one prompt from a loopback stub: its command and its variables."""
    command = install(folder, "llm", sys.executable, "llm")
    (folder / "llm-home").mkdir()
    (folder / "llm-home" / "extra-openai-models.yaml").write_text(
        f"- model_id: stub\n  model_name: stub\n  api_base: {url}\n"
    )
    return [command, "-m", "stub", "Say hello."], {"LLM_USER_PATH": str(folder / "llm-home")}


def sologm(folder):
    """A solo role-playing tool on typer, showing its help. It needs click, which it doesn't declare."""
    (folder / "sologm-home").mkdir()
    return [install(folder, "sologm", "3.13", "sologm", "click"), "--help"], {"HOME": str(folder / "sologm-home")}
