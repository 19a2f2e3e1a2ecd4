# Put ResourceInterpreterCustomizations here, or list more files in kustomization.yaml.
