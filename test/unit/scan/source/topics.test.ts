import assert from 'node:assert/strict';
import { techById } from '../../../../src/catalog/lookup';
import { BROKERS } from '../../../../src/scan/source/recognisers/topic-calls';
import { check, go, inClass, inMethod } from './check';

describe('topics', () => {
  check('topic', [
    [
      'a.js',
      `import 'kafkajs'; producer.send({ topic: 'a' }); consumer.subscribe({ topics: ['b', 'c'] }); res.send('d');`,
      'produce kafka a',
      'consume kafka b',
      'consume kafka c',
    ],
    [
      'a.py',
      'import kafka\nT = os.getenv("T", "a")\nproducer.send(T, b)\nKafkaConsumer("c")\nproducer.send(other)',
      'produce kafka a',
      'consume kafka c',
      'produce kafka',
    ],
    ['a.go', go('m := &sarama.ProducerMessage{Topic: "a"}', 'github.com/IBM/sarama'), 'produce kafka a'],
    [
      'A.java',
      inClass('@KafkaListener(topics = {"a"}) void m() { kafkaTemplate.send("b", c); }'),
      'consume kafka a',
      'produce kafka b',
    ],
    [
      'a.py',
      'ch.basic_publish(exchange="x", routing_key="a.b", body=c)\nch.basic_consume("q", f)\nch.queue_bind("q", "x", routing_key="a.*")',
      'produce rabbitmq a.b',
      'consume rabbitmq q',
      'consume rabbitmq a.*',
    ],
    [
      'a.js',
      `import 'amqplib'; ch.publish('x', 'a', b); ch.publish('fan', '', b); ch.sendToQueue('q', b); ch.consume('q', f);`,
      'produce rabbitmq a',
      'produce rabbitmq fan',
      'produce rabbitmq q',
      'consume rabbitmq q',
    ],
    ['a.go', go('ch.PublishWithContext(ctx, "x", "a", false, false, m)'), 'produce rabbitmq a'],
    [
      'A.java',
      inClass('@RabbitListener(queues = "q") void m() { rabbitTemplate.convertAndSend("x", "a", b); }'),
      'consume rabbitmq q',
      'produce rabbitmq a',
    ],
    [
      'a.go',
      go('nc.Publish("a", b)\nnc.QueueSubscribe("c", "g", f)', 'github.com/nats-io/nats.go'),
      'produce nats a',
      'consume nats c',
    ],
    [
      'a.ts',
      `import '@aws-sdk/client-sqs'; sqs.send(new SendMessageCommand({ QueueUrl: 'https://sqs.a.com/1/jobs' }));`,
      'produce sqs jobs',
    ],
    ['a.py', 'sns.publish(TopicArn="arn:aws:sns:r:1:paid")', 'produce sns paid'],
    [
      'a.js',
      `import '@google-cloud/pubsub'; p.topic('a').publishMessage(m); p.subscription('b');`,
      'produce pubsub a',
      'consume pubsub b',
    ],
    [
      'a.ts',
      `import { Queue } from 'bullmq'; new Queue('a'); new Worker('a', f);`,
      'produce bullmq a',
      'consume bullmq a',
    ],
    [
      'a.py',
      'import celery\n@shared_task\ndef mail(): pass\ntasks.mail.delay(1)',
      'consume celery mail',
      'produce celery mail',
    ],
    [
      'a.rb',
      'class Mail\n  include Sidekiq::Job\nend\nMail.set(wait: 1.day).perform_async(1)',
      'consume sidekiq Mail',
      'produce sidekiq Mail',
    ],
    [
      'a.py',
      'r.rpush("a", b)\nr.blpop("a")\nredis.publish("c", d)',
      'produce redis a',
      'consume redis a',
      'produce redis c',
    ],
    ['a.js', `import '@azure/service-bus'; c.createSender('a'); c.createReceiver('b');`, 'produce a', 'consume b'],
    ['A.java', inMethod('streamBridge.send("a", b);'), 'produce a'],
    [
      'A.cs',
      'var e = new Paid(); await bus.PublishAsync(e); b.AddSubscription<Sent, H>(); class H : IConsumer<Lost> {}',
      'produce Paid',
      'consume Sent',
      'consume Lost',
    ],
    ['a.ts', `publish('cart.paid', a); eventBus.subscribe('cart.lost', f);`, 'produce cart.paid', 'consume cart.lost'],
    ['a.ts', `publish(post); store.subscribe(f); socket.emit('a.b'); $(a).delay(1); new Worker('a.js'); // kafka`],
  ]);

  it('names brokers as the catalog does', () => {
    assert.deepEqual(
      BROKERS.filter(({ tech }) => tech && !techById(tech)),
      [],
    );
  });
});
