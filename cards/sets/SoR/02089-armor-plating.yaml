- name: it blocks two and goes
  turn: p2
  p1: {play: [A = character, Armor Plating (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: yes
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect:
    A: damage 1
    Armor Plating: in discard

- name: unused, it stays
  turn: p2
  p1: {play: [A = character, Armor Plating (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: no
  expect:
    A: damage 3
    Armor Plating: on A

- name: it can block one damage of two
  p1: {pool: [2MD]}
  p2: {play: [B = character, It = 02089 (on B)]}
  steps:
    - p1: [resolve 2MD, pick B]
    - p2: [yes, number 1]
  expect: {B: damage 1, It: in discard}
