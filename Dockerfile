# Debian 13 has PostgreSQL 17's programs. Backups need them to match the server in compose.yaml.
FROM python:3.11-slim-trixie AS build

WORKDIR /source
COPY requirements.txt constraints.txt ./
# The packages first, so that a change to Daejin does not fetch them again.
RUN python -m venv /opt/daejin \
    && /opt/daejin/bin/pip install --no-cache-dir -c constraints.txt -r requirements.txt "psycopg[binary]"
COPY . .
RUN /opt/daejin/bin/pip install --no-cache-dir -c constraints.txt ".[postgresql]"

FROM python:3.11-slim-trixie

RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        fonts-dejavu-core libharfbuzz-subset0 libpango-1.0-0 libpangoft2-1.0-0 postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/*
# A new volume takes the owner of the folder that it is mounted on.
RUN useradd --uid 10001 --create-home daejin \
    && install --directory --owner daejin --group daejin --mode 700 /data
COPY --from=build /opt/daejin /opt/daejin

ENV PATH=/opt/daejin/bin:$PATH DAEJIN_DATA_DIR=/data
USER daejin
WORKDIR /data
EXPOSE 8000
# The first start migrates, and a later one may first take a backup.
HEALTHCHECK --interval=10s --timeout=10s --start-period=5m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["daejin", "serve", "--host", "0.0.0.0", "--no-browser"]
