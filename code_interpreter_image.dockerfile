# The sandbox image holds only libraries. The launcher brings the relay and start-up code.
ARG BASE_IMAGE=debian:bookworm-slim
FROM ${BASE_IMAGE}

# Of the 42 MB of Noto fonts, only those that slm_sandbox/labels.py names are kept.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates fonts-noto-core fonts-wqy-microhei nodejs python3 python3-venv \
    && scripts='Arabic|Bengali|Devanagari|Ethiopic|Gujarati|Gurmukhi|Kannada|Khmer|Malayalam' \
    && scripts="$scripts|Myanmar|Oriya|Sinhala|Tamil|Telugu|Thai" \
    && find /usr/share/fonts/truetype/noto -type f -regextype posix-extended \
        ! -regex ".*/NotoSans($scripts)-Regular.ttf" -delete \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb \
    && python3 -m venv /opt/venv
ENV PATH=/opt/venv/bin:/usr/local/bin:/usr/bin:/bin

# The builder adds ca-bundle.pem when the ca_bundle setting names one.
COPY sandbox_image/requirements.txt ca-bundle.pe[m] /opt/build/
RUN if [ -f /opt/build/ca-bundle.pem ]; then export PIP_CERT=/opt/build/ca-bundle.pem; fi \
    && pip install --no-cache-dir -r /opt/build/requirements.txt

ARG EXTRA_PACKAGES=""
RUN if [ -f /opt/build/ca-bundle.pem ]; then export PIP_CERT=/opt/build/ca-bundle.pem; fi \
    && if [ -n "$EXTRA_PACKAGES" ]; then \
        printf '%s\n' "$EXTRA_PACKAGES" | pip install --no-cache-dir -r /dev/stdin; fi

# Matplotlib's scan of the fonts would otherwise slow every start.
RUN MPLCONFIGDIR=/opt/matplotlib python -c "import matplotlib.font_manager" \
    && chmod -R a+rX /opt/matplotlib

# On a remote engine the work dir is a volume, which takes this folder's mode.
RUN mkdir --mode 777 /work_dir

USER 1000:1000
