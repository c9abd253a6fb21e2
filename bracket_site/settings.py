"""Settings. A laptop needs none of the environment variables read here."""

from pathlib import Path
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF, UNSAFE_INLINE

from bracket_site.data_folder import data_folder
from bracket_site.secret_key import stored_secret_key

env = environ.Env()
YEAR = 365 * 24 * 60 * 60

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a clone has them beside it.
ASSET_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DATA_DIR = data_folder()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.ENVIRON.get("DAEJIN_SECRET_KEY") or stored_secret_key(DATA_DIR)
DEBUG = env.bool("DAEJIN_DEBUG", False)
PUBLIC_URL = env.str("DAEJIN_PUBLIC_URL", "").rstrip("/")
LAN_URL = env.str("DAEJIN_LAN_URL", "")
RATE_LIMITS = env.bool("DAEJIN_RATE_LIMITS", True)
TRUSTED_PROXIES = env.int("DAEJIN_TRUSTED_PROXIES", 0)
# Not through `env`, which takes a value that starts with $ for the name of another variable.
PASSPHRASE = env.ENVIRON.get("DAEJIN_PASSPHRASE", "")

# A laptop's address changes with the hall, and no access rests on the host's name.
ALLOWED_HOSTS = ["*"]
if PUBLIC_URL:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
# A hall's network is plain HTTP, where a secure cookie would never come back and browsers
# complain of an opener policy.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None
if PUBLIC_URL.startswith("https://"):
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = YEAR
    # Whether its subdomains, and browsers' built-in lists, are bound too is not ours to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "csp",
    "django.forms",
    "django_htmx",
    "ninja",
    "tournaments",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "tournaments.web.frame.sports_words.SportsWordsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "tournaments.web.frame.problems.ProblemMiddleware",
    "tournaments.web.frame.held_files.HeldFilesMiddleware",
    "tournaments.web.computer.doors.DoorsMiddleware",
    "tournaments.web.frame.once.OnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "tournaments.web.computer.passphrase.PassphraseMiddleware",
]
ROOT_URLCONF = "bracket_site.urls"
WSGI_APPLICATION = "bracket_site.wsgi.application"
FORM_RENDERER = "tournaments.web.forms.renderer.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSET_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "tournaments.web.frame.sports_words.for_every_sport",
                "tournaments.web.computer.backups.backup_trouble",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "django.templatetags.tz",
                "tournaments.templatetags.badges",
                "tournaments.templatetags.daejin",
                "tournaments.web.guide.tags",
            ],
        },
    }
]

database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "daejin.sqlite3"}
if env.str("DATABASE_URL", ""):
    database = env.db("DATABASE_URL")
if database["ENGINE"] == "django.db.backends.sqlite3":
    # Without IMMEDIATE, writers that began as readers fail at once instead of waiting.
    # FULL makes an acknowledged result survive a flat battery. A Mac needs fullfsync for that.
    # Without secure_delete, what is deleted for good could still be read in the file.
    database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; "
        "PRAGMA secure_delete=ON;",
    }
DATABASES = {"default": {**database, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Everything cached is keyed by revision, so each server can keep its own.
CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "TIMEOUT": 600},
}

# Other programs on localhost share its cookies, whatever their port.
SESSION_COOKIE_NAME = "daejin_session"
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = YEAR
CSRF_FAILURE_VIEW = "tournaments.web.frame.problems.stale_form"
# Korean takes nine bytes a character in a form, and the list reader states its own limit.
DATA_UPLOAD_MAX_MEMORY_SIZE = 3 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000  # attendance has a field for each player
X_FRAME_OPTIONS = "DENY"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "style-src-attr": [UNSAFE_INLINE],  # names are placed by their coordinates
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [("ko", "한국어"), ("en", "English")]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSET_DIR / "static"]
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "without_keys": {
            "class": "tournaments.runtime.error_log.WithoutKeys",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {
        "console": {"class": "tournaments.runtime.error_log.Console", "formatter": "without_keys"},
        # Several processes write to it, which Python's own handler cannot rotate safely.
        "file": {
            "class": "concurrent_log_handler.ConcurrentRotatingFileHandler",
            "formatter": "without_keys",
            "filename": DATA_DIR / "daejin.log",
            "encoding": "utf-8",
            "maxBytes": 1024 * 1024,
            "backupCount": 3,
            "keep_file_open": False,
        },
    },
    "root": {"handlers": ["console", "file"], "level": "ERROR"},
    "loggers": {
        # Without its own handlers, and not for every address that is not found.
        "django": {"handlers": [], "level": "ERROR"},
        "tournaments": {"level": "WARNING"},
    },
}
