- name: his die defeats a nearly beaten character, shields or not
  source: its clarification
  p1: {play: [Mace Windu], pool: [Mace Windu 1R]}
  p2: {play: [A = character (damage 8 shields 3), B = character (damage 9), C = character (damage 7)]}
  steps:
    - p1: use Mace Windu
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: defeated
    p1: {pool: []}

- name: it needs his die
  p1: {play: [Mace Windu], pool: [1R]}
  steps:
    - lacks: [use Mace Windu]
