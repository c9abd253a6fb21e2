"""What must agree between the files of a hosted site. No test builds the image."""

import re

import environ

from scripts.environment import PANGO, ROOT

COMPOSE, DOCKERFILE = ((ROOT / name).read_text() for name in ("compose.yaml", "Dockerfile"))


def test_the_backups_programs_are_of_the_databases_version():
    version = re.search(r"image: postgres:(\d+)", COMPOSE)[1]
    assert re.findall(r"postgresql-client-(\d+)", DOCKERFILE) == [version]


def test_the_databases_address_is_read_as_the_shared_socket():
    database = environ.Env.db_url_config(re.search(r"DATABASE_URL: (\S+)", COMPOSE)[1])
    assert (database["USER"], database["NAME"]) == ("daejin", "daejin")
    assert COMPOSE.count(f"- socket:{database['HOST']}\n") == 2


def test_the_image_has_what_pdfs_need():
    assert set(PANGO.apt) <= set(DOCKERFILE.split())
