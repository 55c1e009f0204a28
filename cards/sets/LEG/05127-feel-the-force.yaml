- name: any blue die is turned
  p1: {pool: [A = blue 2F, red 2R], hand: [Feel The Force], resources: 1}
  p2: {pool: [B = blue 3MD]}
  steps:
    - p1: play Feel The Force
    - offers: [pick A 2F, pick B 3MD]
    - p1: [pick B 3MD, side 1Sh]
  expect:
    p2: {pool: [B 1Sh]}
