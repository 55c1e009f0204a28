- name: after two action phases Snoke is back, hurt
  p1: {play: [Lab = 21005B (resources 2), Monk = blue character]}
  steps:
    - p1: pass
    - p2: pass
    - expect: {Lab: support resources 1}
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
  expect: {Lab: character damage 5 titled Snoke}
