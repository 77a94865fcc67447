// What crosses between the pool and a worker: the requests and replies of the HTTP API, one at a time.

export interface Question {
  route: string;
  request: string;
  megabytes: number;
}

export interface Reply {
  status: number;
  text: string;
}

export const statuses = { missingPart: 0, ok: 200, badInput: 400, tooLarge: 413, failed: 500 } as const;
