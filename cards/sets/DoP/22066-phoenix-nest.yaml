- name: it is given up for three damage
  p1: {play: [Phoenix Nest (exhausted)]}
  steps:
    - p1: use Phoenix Nest
  expect:
    Pawn2: damage 3
    p1: {aside: [Phoenix Nest]}

- name: discarded while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        use the action of you.supports
        discard you.supports
  p1: {play: [Phoenix Nest, Order]}
  steps:
    - p1: use Order
  expect: {Phoenix Nest: in discard, Pawn2: damage 0, next: p2}

- name: its die leaves the pool with it, and one opponent is picked
  p1: {play: [Nest = 22066 (exhausted)], pool: [Nest 3RD]}
  p2: {}
  p3: {}
  steps:
    - p1: [use Nest, pick p3]
  expect: {Nest: in aside, Pawn2: damage 0, Pawn3: damage 3, p1: {pool: []}}
