# The server's image. `build_images.py` gives it our wheel, and the list of its libraries.
ARG BASE_IMAGE=debian:bookworm-slim
FROM ${BASE_IMAGE}

RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates catatonit python3 python3-venv \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb \
    && python3 -m venv /opt/venv
ENV PATH=/opt/venv/bin:/usr/local/bin:/usr/bin:/bin

# The libraries come first, so that a change to our own code does not install them again.
COPY requirements.txt ca-bundle.pe[m] /opt/build/
RUN if [ -f /opt/build/ca-bundle.pem ]; then export PIP_CERT=/opt/build/ca-bundle.pem; fi \
    && pip install --no-cache-dir -r /opt/build/requirements.txt

COPY *.whl /opt/build/
RUN pip install --no-cache-dir --no-index --no-deps /opt/build/*.whl

ENV HOME=/tmp \
    SLM_CODE_INTERPRETER_WORK_ROOT=/data/sessions \
    SLM_CODE_INTERPRETER_CACHE_DIR=/data/models
USER 1000:1000
EXPOSE 8085
ENTRYPOINT ["catatonit", "--", "slm-interpreter"]
CMD ["serve", "--host", "0.0.0.0"]
