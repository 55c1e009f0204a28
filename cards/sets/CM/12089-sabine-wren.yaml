- name: three colours among your other dice make it three
  p1: {play: [Sabine = 12089], pool: [Sabine Sp, blue character 1R, red support 1Sh, yellow upgrade 1F]}
  steps:
    - p1: resolve Sabine Sp
  expect: {Pawn2: damage 3}

- name: her own die is not the yellow one
  p1: {play: [Sabine = 12089], pool: [Sabine Sp, blue character 1R, red support 1Sh]}
  p2: {pool: [yellow upgrade 1F]}
  steps:
    - p1: resolve Sabine Sp
  expect: {Pawn2: damage 2}

- name: she can pilot
  p1: {play: [Sabine = 12089, Jet = support vehicle]}
  steps:
    - p1: [activate Sabine, "yes"]
  expect: {Jet: piloted}
