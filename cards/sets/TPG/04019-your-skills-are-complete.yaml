- name: an upgrade die is blanked
  p1: {hand: [Your Skills Are Complete]}
  p2: {pool: [B = upgrade 2MD, character 2RD]}
  steps:
    - p1: [play Your Skills Are Complete]
  expect: {p2: {pool: [B -, 2RD]}}
