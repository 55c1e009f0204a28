# A made-up balance update, for update.yaml.
name: spring
extends: ARHS
points:
  18047: 14/18  # Mace Windu
banned: [Twin Strike, Deadly]
