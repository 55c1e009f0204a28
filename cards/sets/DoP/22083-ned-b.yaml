- name: it is given up for two shields
  p1: {play: [NED-B]}
  steps:
    - p1: [use NED-B, pick Pawn1]
  expect:
    Pawn1: shields 2
    p1: {aside: [NED-B]}

- name: discarded while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        use the action of you.supports
        discard you.supports
  p1: {play: [NED-B, Order]}
  steps:
    - p1: use Order
  expect: {NED-B: in discard, Pawn1: shields 0, next: p2}

- name: exhausted, it still goes, and takes its die and its mod along
  p1: {play: [It = 22083 (exhausted), Arm = upgrade mod (on It), A = character (shields 2)], pool: [It 2RD]}
  steps:
    - p1: [use It, pick A]
  expect: {A: shields 3, It: in aside, Arm: in discard, p1: {pool: []}}
