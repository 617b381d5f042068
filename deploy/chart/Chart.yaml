apiVersion: v2
name: slm-code-interpreter
description: A private code interpreter, with one sandbox pod for each live session
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
