format: 1
languages:
  es:
    I would like to book a cleaning on Tuesday.: Quisiera reservar una limpieza el martes.
    The appointment is booked for Tuesday: La cita está reservada para el martes
    How much is a cleaning?: ¿Cuánto cuesta una limpieza?
    A cleaning costs $120: Una limpieza cuesta 120 dólares
    morning: por la mañana
