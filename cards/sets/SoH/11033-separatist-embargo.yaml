- name: nobody can play the title named
  p1: {hand: [Separatist Embargo, Take Cover], resources: 1}
  p2: {hand: [Take Cover, Other = event cost 0]}
  steps:
    - p1: [play Separatist Embargo, name Take Cover]
    - lacks: [play Take Cover]
    - p2: play Other
    - lacks: [play Take Cover]

- name: the ban ends when the support leaves play
  p1: {hand: [Separatist Embargo], resources: 1}
  p2: {hand: [Take Cover, "Raid = event cost 0; play: discard supports"]}
  steps:
    - p1: [play Separatist Embargo, name Take Cover]
    - p2: play Raid
    - p1: pass
    - has: [play Take Cover]

- name: an effect cannot play the title either
  p1: {hand: [Separatist Embargo], resources: 1}
  p2: {hand: [Take Cover, "Rush = event cost 0; play: play one of you.hand for free"]}
  steps:
    - p1: [play Separatist Embargo, name Take Cover]
    - p2: play Rush
  expect: {p2: {hand: [Take Cover]}}

- name: it binds its own controller too
  p1: {hand: [It = 20257, Truce], resources: 1}
  steps:
    - p1: [play It, name Truce]
    - p2: pass
    - lacks: [play Truce]

- name: it stops every printing of the title
  p1: {hand: [It = 20257], resources: 1}
  p2: {hand: [Old = 01093, New = 11042]}
  steps:
    - p1: [play It, name Armed to the Teeth]
    - lacks: [play Old, play New]
