apiVersion: v2
name: kinterpret
description: An interpreter webhook that gives a stock Karmada kinterpret's Lua engine and catalog
home: https://github.com/kinterpret/kinterpret
# "make chart" sets both versions.
version: 0.0.0
appVersion: latest
