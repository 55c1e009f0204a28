- name: a die buys a wound
  p1: {pool: [1R], play: [A = character], battlefield: It = 06020}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [claim, ability It, pick B]
  expect:
    B: damage 1 shields 1
    p1: {pool: []}

- name: the damage passes shields
  p1: {battlefield: It = 06020, pool: ["-"]}
  p2: {play: [B = character (shields 2)], pool: [2RD]}
  steps:
    - p1: [claim, ability It, pick B]
  expect: {B: damage 1 shields 2, p1: {pool: 0}, p2: {pool: 1}}
