"""Which of the worker's variables reach child processes. A final `*` matches any ending."""

from pathlib import Path

_BASICS = ("PATH", "HOME", "USER", "LOGNAME", "SHELL", "TERM", "TZ", "LANG", "LANGUAGE", "LC_*")
_FOLDERS = ("PWD", "TMPDIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
_PROXIES = (
    *("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"),
    *("http_proxy", "https_proxy", "all_proxy", "no_proxy"),
)
_CERTIFICATES = (
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE"),
    *("CURL_CA_BUNDLE", "GIT_SSL_CAINFO", "PIP_CERT", "NIX_SSL_CERT_FILE"),
)
_TOOLCHAINS = (
    *("PYENV_ROOT", "PYENV_VERSION", "NVM_DIR", "VOLTA_HOME", "ASDF_DIR", "ASDF_DATA_DIR"),
    *("GOROOT", "GOPATH", "CARGO_HOME", "RUSTUP_HOME", "JAVA_HOME", "DOTNET_ROOT", "GEM_HOME"),
    *(
        "LD_LIBRARY_PATH",
        "PIP_INDEX_URL",
        "PIP_FIND_LINKS",
        "UV_DEFAULT_INDEX",
        "GOPROXY",
        "NPM_CONFIG_REGISTRY",
        "npm_config_registry",
        "SDKROOT",
        "DEVELOPER_DIR",
    ),
)
_MODEL_PROVIDERS = (
    *("ANTHROPIC_*", "CLAUDE_*", "API_TIMEOUT_MS", "DISABLE_*", "MAX_THINKING_TOKENS"),
    *("AWS_*", "GOOGLE_*", "GCLOUD_PROJECT", "CLOUD_ML_REGION", "CLOUDSDK_*", "VERTEX_*"),
    "AZURE_*",
)

COMMAND_VARIABLES = (*_BASICS, *_FOLDERS, *_PROXIES, *_CERTIFICATES, *_TOOLCHAINS)
CLI_VARIABLES = (*COMMAND_VARIABLES, *_MODEL_PROVIDERS)


def cache_variables(cache: Path) -> dict[str, str]:
    """Points package managers at a folder that the sandbox lets them write to."""
    return {
        "XDG_CACHE_HOME": str(cache),
        "PIP_CACHE_DIR": str(cache / "pip"),
        "npm_config_cache": str(cache / "npm"),
        "YARN_GLOBAL_FOLDER": str(cache / "yarn"),
        "GOCACHE": str(cache / "go-build"),
        "GOPATH": str(cache / "go"),
        "CARGO_HOME": str(cache / "cargo"),
        "GRADLE_USER_HOME": str(cache / "gradle"),
        "MAVEN_OPTS": f"-Dmaven.repo.local={cache / 'maven'}",
    }
