- name: any focus of yours can hurt
  p1: {play: [It = 09075], pool: [3F]}
  steps:
    - p1: resolve 3F as indirect
  expect:
    Pawn2: damage 3
