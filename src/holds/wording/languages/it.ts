import type { Wording } from "../wording.js";

export const it: Wording = {
  asks: "Taintline ha trattenuto questa chiamata.",
  didNotRun: "Non è stata eseguita.",
  offer: "Per eseguirla, rispondi «approva»; anche un operatore può sbloccarla tramite l’id.",
  offerSession: "«Sempre» la consente per questa sessione.",
  offerProject: "«Sempre» la consente per questa sessione, e «sempre in questo progetto» in modo permanente.",
  blocked: "Non è andata a buon fine e non può essere approvata. Puoi proseguire con un’altra richiesta.",
  stopped: "Nessuna chiamata sarà eseguita fino a una nuova richiesta.",
  refusedBefore: "Hai già rifiutato questa chiamata.",
  delegated: "Un sotto-agente vuole fare questa chiamata.",
  why: {
    unclear: "La tua risposta non ha sbloccato nulla, perché conteneva una domanda, una condizione o altre parole.",
    late: "La tua risposta non ha sbloccato nulla, perché non è arrivata subito dopo questo avviso.",
    ambiguous:
      "La tua risposta non ha sbloccato nulla, perché nel frattempo l’agente ha parlato e poteva essere per lui.",
    echoed: "Quella risposta non ha sbloccato nulla, perché potrebbe averla scritta l’agente stesso.",
    ran: "La tua risposta non ha sbloccato nulla, perché la chiamata è già stata consegnata all’agente.",
    ended: "La tua risposta non ha sbloccato nulla, perché la chiamata è stata bloccata o rifiutata, o è scaduta.",
    unknown:
      "La tua risposta non ha sbloccato nulla, perché in questa conversazione nessuna chiamata trattenuta ha quell’id.",
  },
  allowed: {
    session: "Ora questo è consentito per il resto della sessione.",
    project: "Ora questo è consentito in questo progetto.",
    once: "La chiamata è approvata una volta. Dalla chat non si può consentire per sempre.",
  },
  listed: "Qui questo è consentito senza chiedere.",
  none: "Dalla chat non è stato consentito nulla per questa sessione o questo progetto.",
  revoked: "Questo non è più consentito.",
  manage: "«taintline list» mostra ciò che è consentito, e «taintline revoke» con un id o con «all» lo revoca.",
  cut: "Questo testo sembra un attacco all’agente, che ha quindi ricevuto il file senza. Il file è invariato.",
  offerRestore:
    "Rispondi «ripristina» perché l’agente lo legga, o «ripristina sempre» se questo progetto cita attacchi.",
  restored: "Ora l’agente può leggere il testo tagliato.",
  grounds: {
    unrequested: "Non sembra che tu l’abbia chiesto.",
    steered: "Sembra dovuta al testo di un estraneo.",
    destination: "La destinazione o uno dei valori non viene da te.",
    leak: "Invia dati riservati.",
    code: "Esegue codice altrui o camuffato.",
    access: "Accede a credenziali o a impostazioni protette.",
    loss: "Può cancellare o sovrascrivere dati per sempre.",
    rule: "Lo richiede una regola dell’operatore.",
    other: "Non è stato possibile ritenerla sicura.",
  },
};
