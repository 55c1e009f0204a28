- name: the host's power action gives a shield, and a plain action does not
  p1: {play: ["Ace = character; action: gain 1 resource; power action: gain 1 resource", Aayla Secura's Lightsaber (on Ace)]}
  steps:
    - p1: use Ace
    - p2: pass
    - p1: [use Ace 2, yes]
  expect:
    Ace: shields 1
    Aayla Secura's Lightsaber: exhausted

- name: on Aayla it deals damage instead
  p1: {play: [22056, Aayla Secura's Lightsaber (on Aayla Secura)]}
  steps:
    - p1: [use Aayla Secura, no, yes]
  expect:
    Aayla Secura: shields 0
    Pawn2: damage 1

- name: the power action of another card on the host does not count
  p1: {play: [A = character, Saber = 22067 (on A), "Hat = upgrade; power action: gain 1 resources (on A)"]}
  steps:
    - p1: use Hat
  expect: {Saber: ready, A: shields 0, next: p2}
