- name: only the round's first odd cost places a shield
  p1: {play: [Merrin], hand: [A = support cost 2, B = support cost 1, C = support cost 3], resources: 6}
  steps:
    - p1: play A
    - p2: pass
    - p1: [play B, yes, pick A]
    - p2: pass
    - p1: play C
  expect: {A: shields 1, next: p2}

- name: a shield blanks a die that is not neutral
  p1: {play: [Merrin (shields 1)]}
  p2: {pool: [villain 3MD, 2RD]}
  steps:
    - p1: use Merrin
  expect: {Merrin: shields 0, p2: {pool: ["-", 2RD]}}

- name: the set-up adds a colour
  setup: true
  p1: {play: [Merrin]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Merrin: blue}

- name: a shield placed on a character is gained
  p1: {play: [Merrin, "Wary = character; after self is shielded: gain 1 resource"], hand: [Odd = support cost 1], resources: 1}
  steps:
    - p1: [play Odd, "yes", pick Wary]
  expect: {Wary: shields 1, p1: {resources: 1}}
