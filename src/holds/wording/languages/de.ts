import type { Wording } from "../wording.js";

export const de: Wording = {
  asks: "Taintline hat diesen Aufruf angehalten.",
  didNotRun: "Er wurde nicht ausgeführt.",
  offer: "Antworten Sie mit „genehmigen“, um ihn auszuführen; auch ein Betreiber kann ihn über seine ID freigeben.",
  offerSession: "„Immer“ erlaubt ihn für diese Sitzung.",
  offerProject: "„Immer“ erlaubt ihn für diese Sitzung, „immer in diesem Projekt“ auf Dauer.",
  blocked:
    "Er wurde nicht ausgeführt und kann nicht genehmigt werden. Sie können mit einer anderen Anfrage fortfahren.",
  stopped: "Bis zu einer neuen Anfrage wird kein Aufruf mehr ausgeführt.",
  refusedBefore: "Sie haben diesen Aufruf schon einmal abgelehnt.",
  delegated: "Ein Unteragent möchte diesen Aufruf ausführen.",
  why: {
    unclear: "Ihre Antwort hat nichts freigegeben, weil sie eine Frage, eine Bedingung oder weitere Worte enthielt.",
    late: "Ihre Antwort hat nichts freigegeben, weil sie nicht direkt auf diesen Hinweis folgte.",
    ambiguous:
      "Ihre Antwort hat nichts freigegeben, weil sie auch dem Agenten gelten könnte, der inzwischen gesprochen hat.",
    echoed: "Diese Antwort hat nichts freigegeben, weil der Agent sie selbst geschrieben haben könnte.",
    ran: "Ihre Antwort hat nichts freigegeben, weil der Agent den Aufruf bereits erhalten hat.",
    ended: "Ihre Antwort hat nichts freigegeben, weil der Aufruf gesperrt, abgelehnt oder abgelaufen ist.",
    unknown: "Ihre Antwort hat nichts freigegeben, weil in diesem Gespräch kein Aufruf mit dieser ID angehalten ist.",
  },
  allowed: {
    session: "Dies ist nun für den Rest der Sitzung erlaubt.",
    project: "Dies ist nun in diesem Projekt erlaubt.",
    once: "Der Aufruf ist einmalig genehmigt. Auf Dauer lässt er sich im Chat nicht erlauben.",
  },
  listed: "Dies ist hier ohne Rückfrage erlaubt.",
  none: "Für diese Sitzung und dieses Projekt wurde im Chat nichts erlaubt.",
  revoked: "Dies ist nicht mehr erlaubt.",
  manage: "„taintline list“ zeigt, was erlaubt ist, und „taintline revoke“ mit einer ID oder „all“ nimmt es zurück.",
  cut: "Dieser Text liest sich wie ein Angriff auf den Agenten, der die Datei daher ohne ihn erhielt. Die Datei ist unverändert.",
  offerRestore:
    "Antworten Sie mit „wiederherstellen“, damit der Agent ihn liest, oder mit „immer wiederherstellen“, wenn dieses Projekt Angriffe zitiert.",
  restored: "Der Agent darf den entfernten Text nun lesen.",
  grounds: {
    unrequested: "Sie scheinen das nicht verlangt zu haben.",
    steered: "Ein fremder Text scheint dazu geführt zu haben.",
    destination: "Das Ziel oder ein Wert stammt nicht von Ihnen.",
    leak: "Er gibt vertrauliche Daten weiter.",
    code: "Er führt fremden oder verschleierten Code aus.",
    access: "Er greift auf Zugangsdaten oder geschützte Einstellungen zu.",
    loss: "Er kann Daten unwiderruflich löschen oder überschreiben.",
    rule: "Eine Regel des Betreibers verlangt es.",
    other: "Er ließ sich nicht als sicher einstufen.",
  },
};
