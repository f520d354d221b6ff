"""Say why pip or uv failed."""

from __future__ import annotations

import platform
import re

# In this order: pip ends with "No matching distribution" even when it never reached the index.
_CAUSES = (
    (r"no space left|disk quota|not enough space", "The disk is full. Free about 500 MB, and try again."),
    (
        r"certificate.verify.failed|invalid peer certificate|unknownissuer|self.signed certificate|ca certificate",
        "The download's certificate was not trusted, which usually means that a company network inspects traffic. "
        "Set PIP_CERT and SSL_CERT_FILE to your company's certificate bundle, and try again.",
    ),
    (
        r"proxyerror|proxy authentication|tunnel (?:connection|error)|connect to proxy|socks support",
        "A proxy refused the download, or could not be reached. Check HTTPS_PROXY. "
        "If Claude Code's sandbox is on, run this once in a terminal.",
    ),
    (
        r"connection broken|connection ?error|connection refused|timed out|dns error|error sending request"
        r"|name resolution|network is unreachable|network connectivity is disabled",
        "The package index could not be reached. Check the connection, or set HTTPS_PROXY if your network needs one. "
        "If Claude Code's sandbox is on, run this once in a terminal.",
    ),
    (
        r"no matching distribution|failed (?:building|to build)|metadata-generation-failed|subprocess-exited-with-error"
        r"|no wheels|resolutionimpossible",
        "The package index has no build (wheel) of a library for {machine}. "
        "A new Python often has none yet, so try the one before. If pip is set to use a mirror, that may lack it.",
    ),
)


def explained(output: str, python: str) -> str:
    """`python` is the version that the libraries were for."""
    cause = next((cause for signs, cause in _CAUSES if re.search(signs, output, re.IGNORECASE)), "")
    machine = f"{python} on {platform.system()} {platform.machine()}"
    return f"{cause.format(machine=machine)} The installer said:\n{last_lines(output)}".lstrip()


def last_lines(output: str) -> str:
    return "\n".join(line[:300] for line in output.strip().splitlines()[-3:])
