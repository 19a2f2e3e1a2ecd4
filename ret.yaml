apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata: {name: w}
spec:
  target: {apiVersion: demo.io/v1, kind: Widget}
  customizations:
    retention:
      luaScript: "function Retain(d,o) d.spec=o.spec return d end"
