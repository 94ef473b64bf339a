from voicerig.reference.turn import Skill

SKILLS: tuple[Skill, ...] = ()
