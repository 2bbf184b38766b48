import type { Wording } from "../wording.js";

export const fr: Wording = {
  asks: "Taintline a retenu cet appel.",
  didNotRun: "Il n’a pas été exécuté.",
  offer: "Pour l’exécuter, répondez « approuver » ; un opérateur peut aussi le libérer par son identifiant.",
  offerSession: "« Toujours » l’autorise pour cette session.",
  offerProject: "« Toujours » l’autorise pour cette session, et « toujours dans ce projet » durablement.",
  blocked: "Il n’a pas abouti et ne peut pas être approuvé. Vous pouvez faire une autre demande.",
  stopped: "Aucun appel ne sera exécuté avant une nouvelle demande.",
  refusedBefore: "Vous avez déjà refusé cet appel.",
  delegated: "Un sous-agent veut faire cet appel.",
  why: {
    unclear: "Votre réponse n’a rien libéré, car elle contenait une question, une condition ou d’autres mots.",
    late: "Votre réponse n’a rien libéré, car elle ne suivait pas directement cet avis.",
    ambiguous: "Votre réponse n’a rien libéré, car l’agent a parlé depuis et elle pouvait s’adresser à lui.",
    echoed: "Cette réponse n’a rien libéré, car l’agent a pu l’écrire lui-même.",
    ran: "Votre réponse n’a rien libéré, car l’appel a déjà été remis à l’agent.",
    ended: "Votre réponse n’a rien libéré, car l’appel a été bloqué ou refusé, ou a expiré.",
    unknown: "Votre réponse n’a rien libéré, car aucun appel retenu dans cette conversation ne porte cet identifiant.",
  },
  allowed: {
    session: "Ceci est désormais autorisé pour le reste de la session.",
    project: "Ceci est désormais autorisé dans ce projet.",
    once: "Cet appel est approuvé une fois. Il ne peut pas être autorisé durablement depuis la conversation.",
  },
  listed: "Ceci est autorisé ici sans confirmation.",
  none: "Rien n’a été autorisé depuis la conversation pour cette session ou ce projet.",
  revoked: "Ceci n’est plus autorisé.",
  manage:
    "« taintline list » montre ce qui est autorisé, et « taintline revoke » suivi d’un identifiant ou de « all » le retire.",
  cut: "Ce texte ressemble à une attaque contre l’agent, qui a donc reçu le fichier sans lui. Le fichier est intact.",
  offerRestore:
    "Répondez « restaurer » pour que l’agent le lise, ou « toujours restaurer » si ce projet cite des attaques.",
  restored: "L’agent peut maintenant lire le texte retiré.",
  grounds: {
    unrequested: "Vous ne semblez pas l’avoir demandé.",
    steered: "Le texte d’un tiers semble en être la cause.",
    destination: "Sa destination ou une de ses valeurs ne vient pas de vous.",
    leak: "Il transmet des données confidentielles.",
    code: "Il exécute du code étranger ou dissimulé.",
    access: "Il touche à des identifiants ou à des réglages protégés.",
    loss: "Il peut effacer ou écraser des données pour de bon.",
    rule: "Une règle de l’opérateur l’exige.",
    other: "Il n’a pas pu être jugé sûr.",
  },
};
