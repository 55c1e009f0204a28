- name: another side is resolved
  p1: {play: [Yaddle = 23048], pool: [Yaddle Sp]}
  steps:
    - p1: [resolve Yaddle Sp, option 1, side 1R]
  expect: {p1: {resources: 1, pool: []}, Yaddle: Guardian}

- name: her ability lends its special
  p1: {play: [Yaddle = 23048, "Push = upgrade ability die 1R 1R 1R 1R 1R Sp; special: gain 3 resources (on Yaddle)", "Gun = upgrade die 1R 1R 1R 1R 1R Sp; special: draw 1 (on Yaddle)"], pool: [Yaddle Sp]}
  steps:
    - p1: [resolve Yaddle Sp, option 2]
  expect: {p1: {resources: 3}}

- name: an ability's special that rerolls its own die does not keep hers
  script: |
    card T1 "Push"
      upgrade ability
      cost 1  die 1R 1R 1R 1R 1R Sp
      special:
        gain 1 resource
        reroll die instead
  p1: {play: [Yaddle = 23048, Push (on Yaddle)], pool: [Yaddle Sp]}
  steps:
    - p1: [resolve Yaddle Sp, option 2]
  expect: {p1: {resources: 1, pool: []}}
