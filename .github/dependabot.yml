version: 2
updates:
  - package-ecosystem: gomod
    directories: [/, /adapters, /test/peers]
    schedule:
      interval: weekly
    groups:
      # These compile only at matching versions.
      kubernetes:
        patterns: ["k8s.io/*", "sigs.k8s.io/*"]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
  - package-ecosystem: docker
    directory: /deploy
    schedule:
      interval: weekly
