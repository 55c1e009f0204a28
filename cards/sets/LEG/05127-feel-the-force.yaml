- name: any blue die is turned
  p1: {pool: [A = blue 2F, red 2R], hand: [Feel The Force], resources: 1}
  p2: {pool: [B = blue 3MD]}
  steps:
    - p1: play Feel The Force
    - offers: [pick A 2F, pick B 3MD]
    - p1: [pick B 3MD, side 1Sh]
  expect:
    p2: {pool: [B 1Sh]}

- name: a red upgrade's die on a blue character is not blue
  p1: {hand: [It = 05127], resources: 1, play: [A = blue character, U = red upgrade die 1RD 2RD 3RD 1Sh 1R - (on A)], pool: [U 1RD]}
  steps:
    - p1: play It
  expect: {next: p2, p1: {pool: [U 1RD]}}
