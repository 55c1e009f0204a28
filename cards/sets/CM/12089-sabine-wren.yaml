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

- name: her second die is another yellow one
  p1: {play: [Sabine Wren (elite)], pool: [Sabine Wren Sp, Sabine Wren 1R, blue support 1F, red support 1F]}
  steps:
    - p1: resolve Sabine Wren Sp
  expect: {Pawn2: damage 3}

- name: her own die is not the other yellow die
  p1: {play: [Sabine = 12089], pool: [Sabine Sp, blue support 1R, red support 2RD]}
  steps:
    - p1: resolve Sabine Sp
  expect: {Pawn2: damage 2}
