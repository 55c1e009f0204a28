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
