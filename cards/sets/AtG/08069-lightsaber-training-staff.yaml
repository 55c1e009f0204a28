- name: a side of no value can be modified
  p1: {play: [A = character, Lightsaber Training Staff (on A)], pool: [Lightsaber Training Staff 0MD, +2MD]}
  steps:
    - p1: [resolve Lightsaber Training Staff 0MD, pick +2MD, pick Pawn2]
  expect: {Pawn2: damage 2}
